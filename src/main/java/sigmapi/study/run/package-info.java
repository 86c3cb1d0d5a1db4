/** Runs a study's trials and keeps the finished ones in a folder. Start at {@code StudyFolder} and {@code Runner}. */
package sigmapi.study.run;
