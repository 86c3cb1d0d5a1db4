/**
 * Stores binary patterns in higher-order Hopfield networks and restores them from noise. Start with {@link
 * sigmapi.Trainer}, which makes a {@link sigmapi.Memory}, which recalls. The library never prints or exits.
 */
package sigmapi;
