/**
 * The pairwise rules that researchers compare with. Each gives explicit fractional weights with a zero diagonal, in
 * one go on the CPU. Use them through {@code Trainer.rule}.
 */
package sigmapi.pairwise;
