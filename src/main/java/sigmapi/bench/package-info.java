/** Times training and recall on each backend and form. Start with {@link sigmapi.bench.Benchmark}. */
package sigmapi.bench;
