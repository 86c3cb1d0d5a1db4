/**
 * Keeps rounding from deciding a step or a flip in networks that are not whole numbers. Start with {@link
 * sigmapi.engine.precision.TieBand}.
 */
package sigmapi.engine.precision;
