/** Numbers as messages, tables and plots show them. This package is internal. */
package sigmapi.text;
