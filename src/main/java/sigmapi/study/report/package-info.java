/** Turns a study's trials into CSV tables, plots and one HTML page. Start at {@code Report}. */
package sigmapi.study.report;
