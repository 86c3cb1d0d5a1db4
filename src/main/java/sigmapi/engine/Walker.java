package sigmapi.engine;

/** One state that moves through a network flip by flip. How it knows its fields is the backend's own affair. */
public interface Walker {
    /** A_j at the present state. */
    double field(int neuron);

    void flip(int neuron);

    /** E at the present state. */
    double energy();
}
