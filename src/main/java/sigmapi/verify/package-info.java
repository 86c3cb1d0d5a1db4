/** Holds a backend against the equations. Start with {@link sigmapi.verify.Verifier}. */
package sigmapi.verify;
