package sigmapi.pairwise;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.QRPDecomposition_F64;
import sigmapi.model.BadInputException;
import sigmapi.model.Patterns;

/**
 * The projection (pseudo-inverse) rule: the weights are those of the orthogonal projector P onto the span of the
 * patterns. Without the diagonal a pattern's field is (1 − P_jj) x_j, so it holds unless some P_jj is 1.
 */
final class Projection {
    /** A pattern that sticks out of the span of the others by less than this is taken to lie in it. */
    private static final double DEPENDENT = 1e-8;

    /** Entries of P are at most 1. Smaller ones than this are rounding, which must not pass for a field when P = I. */
    private static final double ROUNDING = 0x1p-44;

    private Projection() {}

    /** The weight of every pair, in about n·(t + n)·min(t, n) time. Dependent patterns are fine. */
    static double[] weights(Patterns patterns) {
        int neurons = patterns.neurons();
        double largest = (double) neurons * Math.max(neurons, patterns.count());
        if (largest > Integer.MAX_VALUE) {
            throw new BadInputException("the projection rule cannot hold the matrices of " + patterns
                    + ": use fewer, or the perceptron rule");
        }
        double[] weights = Triangle.zeros("projection", neurons, largest + 4.0 * neurons * patterns.count());
        DMatrixRMaj basis = orthonormalBasis(patterns);
        DMatrixRMaj projector = CommonOps_DDRM.multOuter(basis, null);
        for (int j = 1; j < neurons; j++) {
            for (int i = 0; i < j; i++) {
                double weight = projector.get(j, i);
                weights[Triangle.row(j) + i] = Math.abs(weight) < ROUNDING ? 0 : weight;
            }
        }
        return weights;
    }

    private static DMatrixRMaj orthonormalBasis(Patterns patterns) {
        DMatrixRMaj columns = new DMatrixRMaj(patterns.neurons(), patterns.count());
        for (int s = 0; s < patterns.count(); s++) {
            for (int j = 0; j < patterns.neurons(); j++) {
                columns.set(j, s, patterns.get(s, j));
            }
        }
        QRPDecomposition_F64<DMatrixRMaj> pivoted = DecompositionFactory_DDRM.qrp(columns.numRows, columns.numCols);
        pivoted.setSingularThreshold(DEPENDENT);
        if (!pivoted.decompose(columns)) {
            throw new IllegalStateException("the QR decomposition of " + patterns + " failed");
        }
        return CommonOps_DDRM.extract(pivoted.getQ(null, true), 0, columns.numRows, 0, pivoted.getRank());
    }
}
