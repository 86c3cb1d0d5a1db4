/**
 * PNG pictures, drawn without a display: {@link sigmapi.pictures.RecallPicture} for what recall did, and {@link
 * sigmapi.pictures.LearningCurve} for how a training went. Every chart is a {@link sigmapi.pictures.Plot}.
 */
package sigmapi.pictures;
