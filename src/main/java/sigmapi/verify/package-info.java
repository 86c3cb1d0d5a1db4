/**
 * The checks behind {@link sigmapi.Verifier}, which is where to start. {@link sigmapi.verify.Coverage} and {@link
 * sigmapi.verify.Difference} are part of its results, and the rest is internal.
 */
package sigmapi.verify;
