/**
 * Optimisation: a problem becomes the weights of a network, and replicas of it are annealed by the dynamics of recall.
 * Start at {@link sigmapi.minimize.Minimizer}.
 */
package sigmapi.minimize;
