/**
 * The fast backend in plain Java, on all cores. Start with {@link sigmapi.engine.cpu.CpuProvider}. Results repeat bit
 * for bit whatever the number of threads, because work is cut by the size of the network alone.
 */
package sigmapi.engine.cpu;
