/** Feeds the parsers that Playmark wrote itself with Jazzer's input. {@code benchmark/fuzz} runs it. */
package playmark.benchmark.fuzz;
