/**
 * The values that everything else passes around: patterns, sets, weights and whole models. Start with {@link
 * sigmapi.model.Network}, which names every symbol. Java code counts neurons and patterns from 0; messages and files
 * count them from 1.
 */
package sigmapi.model;
