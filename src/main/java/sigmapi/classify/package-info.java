/**
 * Classification with a network that was trained with {@link sigmapi.Trainer#labels labels}. Start at {@link
 * sigmapi.classify.Classifier}.
 */
package sigmapi.classify;
