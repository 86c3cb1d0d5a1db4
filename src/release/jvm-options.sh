# shellcheck shell=sh
# Sets jvm_options, for the launchers of a checkout and of a release archive.
# Compiling takes a large part of a short job, and less of it when compiled methods are not inlined again.
jvm_options='-XX:MaxRAMPercentage=80 -XX:-UsePerfData -XX:InlineSmallCode=500'
case "${SIGMAPI_JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
  # Java refuses two collectors, and warns of sizes that contradict each other.
  *GC* | *-Xm* | *Size=* | *File=* | *@*) ;;
  # A small nursery is used again and again. A growing one keeps touching fresh memory, which is slow.
  *) jvm_options="$jvm_options -XX:+UseParallelGC -Xmn48m" ;;
esac
jvm_options="$jvm_options ${SIGMAPI_JAVA_OPTS:-}"
