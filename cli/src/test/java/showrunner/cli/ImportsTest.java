package showrunner.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The table of imports in docs/architecture.md. */
class ImportsTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("showrunner.checkout"));

    /** A class's name tells its package, so the libraries need not be read. */
    @BeforeAll
    static void readOnlyTheModule() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            text              | text              |
            language          | language          | text device
            scenarios         | scenarios         | text language device
            vision            | vision            |
            prompts           | prompts           | text
            trackers          | trackers          | text
            embedded/protocol | embedded.protocol |
            embedded/android  | embedded.android  | embedded.protocol
            embedded/neo4j    | embedded.neo4j    |
            device            | device            | text vision embedded.protocol
            knowledge-graph   | graph             | text language scenarios prompts trackers device
            reports           | reports           | text language scenarios device
            review            | review            | text language reports graph trackers scenarios prompts device
            trace             | trace             | language device reports
            checks            | checks            | language vision device reports trace
            controls          | controls          | text language device graph reports trace
            execution         | execution         | language device reports trace checks controls
            agents            | agents            | language scenarios vision device prompts trackers graph reports trace checks controls execution
            exploration       | exploration       | text language scenarios vision device prompts trackers graph reports trace checks controls execution agents
            reproduction      | reproduction      | text language scenarios vision device prompts trackers graph reports trace checks controls execution agents
            mcp               | mcp               | text language scenarios device prompts graph reports trace checks controls execution agents
            comparison        | comparison        | text language scenarios device prompts reports trace agents
            links             | links             | text scenarios device prompts graph reports agents exploration
            cli               | cli               | text language scenarios vision device prompts trackers graph reports review trace checks controls execution agents exploration reproduction mcp comparison links
            """)
    void aModuleImportsOnlyThoseInItsRow(String folder, String own, String others) {
        JavaClasses classes =
                new ClassFileImporter().importPath(CHECKOUT.resolve(folder).resolve("target/classes"));
        String[] allowed = Stream.of((own + " " + Objects.toString(others, "")).split(" "))
                .map(name -> "showrunner." + name + "..")
                .toArray(String[]::new);

        noClasses()
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("showrunner..")
                        .and(DescribedPredicate.not(JavaClass.Predicates.resideInAnyPackage(allowed))))
                .check(classes);
    }
}
