package sigmapi;

import sigmapi.text.Words;

/** What does the computing. Plain networks give identical results on all of them. */
public enum Backend {
    /** CUDA where it works and pays off, and otherwise the CPU. */
    AUTO,
    /** Kernels on an NVIDIA card. */
    CUDA,
    /** All processor cores. */
    CPU,
    /** The equations, literally and slowly. */
    REFERENCE;

    @Override
    public String toString() {
        return Words.lower(this);
    }
}
