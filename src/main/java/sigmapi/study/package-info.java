/**
 * What a study asks and what it found. {@code Studies} has the ready-made ones. The package {@code run} does the
 * trials and keeps them, {@code report} writes tables and plots, and {@code slurm} hands the trials to a cluster.
 */
package sigmapi.study;
