/** The command line. It parses options, calls the public library and prints. Start with {@link sigmapi.cli.Main}. */
package sigmapi.cli;
