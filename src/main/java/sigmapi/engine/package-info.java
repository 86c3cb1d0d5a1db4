/**
 * The seam between the library and its backends, and the logic that backends share. Start with {@link
 * sigmapi.engine.Engine}. This package and those below it are internal.
 */
package sigmapi.engine;
