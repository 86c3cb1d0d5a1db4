// The native methods of the test class sigmapi.engine.cuda.Emulator.
#include <jni.h>

#include "calls.h"
#include "memory.h"

#define CONTROL(type, name) extern "C" JNIEXPORT type JNICALL Java_sigmapi_engine_cuda_Emulator_##name

namespace {

std::string text(JNIEnv* java, jstring string) {
    std::string bytes(java->GetStringUTFLength(string), '\0');
    java->GetStringUTFRegion(string, 0, java->GetStringLength(string), bytes.data());
    return bytes;
}

// Java is called outside the lock: a thread that waits for it may be holding off the garbage collector.
template <typename Function, typename... Arguments> auto locked(Function function, Arguments... arguments) {
    const std::lock_guard lock(emulator::deviceLock());
    return function(arguments...);
}

}  // namespace

CONTROL(jboolean, planFailure)(JNIEnv* java, jclass, jstring plan) {
    return locked(emulator::planFailure, text(java, plan));
}

CONTROL(jboolean, failurePending)(JNIEnv*, jobject) { return locked(emulator::failurePending); }

CONTROL(jlong, callCount)(JNIEnv* java, jclass, jstring name) { return locked(emulator::callCount, text(java, name)); }

CONTROL(jstring, takeViolationLines)(JNIEnv* java, jclass) {
    return java->NewStringUTF(locked(emulator::takeViolations).c_str());
}

CONTROL(jlong, liveAllocations)(JNIEnv*, jobject) { return locked(emulator::liveAllocations); }

CONTROL(jlong, usedBytes)(JNIEnv*, jobject) { return locked(emulator::usedBytes); }

CONTROL(jlong, memory)(JNIEnv*, jobject) { return locked(emulator::totalBytes); }

CONTROL(void, setMemory)(JNIEnv*, jobject, jlong bytes) { locked(emulator::setTotalBytes, bytes); }
