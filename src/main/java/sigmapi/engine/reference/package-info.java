/**
 * The equations, literally, for a reader to check against the mathematics and for the fast backends to be checked
 * against. Never optimised. Start with {@link sigmapi.engine.reference.Equations}.
 */
package sigmapi.engine.reference;
