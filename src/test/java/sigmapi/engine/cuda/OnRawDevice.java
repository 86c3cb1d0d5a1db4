package sigmapi.engine.cuda;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Gives each test of the emulator an open device. */
abstract class OnRawDevice {
    @RegisterExtension
    final Emulator emulator = new Emulator();

    RawDevice device;

    @BeforeEach
    void open() {
        device = new RawDevice();
    }

    @AfterEach
    void close() {
        if (device != null) {
            device.close();
        }
    }

    void assertCaught(int status, int expectedStatus, String message) {
        assertThat(emulator.takeViolations()).singleElement().asString().contains(message);
        assertThat(status).isEqualTo(expectedStatus);
    }
}
