package sigmapi;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md. */
class LayersTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("sigmapi");

    @Test
    void packagesDependOneWayOnly() {
        slices().matching("(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theCommandLineStaysAboveTheEngines() {
        noClasses()
                .that()
                .resideInAPackage("sigmapi.cli")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("sigmapi.engine..")
                .check(PRODUCT);
    }

    @Test
    void theLibraryNeitherPrintsNorExitsNorNeedsTheCommandLinesLibraries() {
        noClasses()
                .that()
                .resideOutsideOfPackage("sigmapi.cli")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage("picocli..", "me.tongfei..")
                .check(PRODUCT);
    }

    @Test
    void valuesAndFilesKnowNoEngine() {
        noClasses()
                .that()
                .resideInAnyPackage("sigmapi.model", "sigmapi.io", "sigmapi.text")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("sigmapi", "sigmapi.engine..")
                .check(PRODUCT);
    }

    @Test
    void onlyThePicturesKnowXchart() {
        noClasses()
                .that()
                .resideOutsideOfPackage("sigmapi.pictures")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.knowm..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheCudaBackendKnowsJcuda() {
        noClasses()
                .that()
                .resideOutsideOfPackage("sigmapi.engine.cuda")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jcuda..")
                .check(PRODUCT);
    }
}
