/** Hands a study's missing trials to Slurm, as a job array with a job that reports after it. Start at {@code Slurm}. */
package sigmapi.study.slurm;
