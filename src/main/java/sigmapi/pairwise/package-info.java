/**
 * The pairwise rules that researchers compare with. Each gives explicit fractional weights with a zero diagonal, in
 * one go on the CPU. This package is internal: use them through {@code Trainer.rule}.
 */
package sigmapi.pairwise;
