/** Seeded random patterns with a chosen share of black and a chosen correlation. Start at {@code Recipe}. */
package sigmapi.generate;
