package io.datatransform.core.script;

import io.datatransform.core.script.library.Library;
import io.datatransform.docs.GeneratedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ScriptLibraryReferenceTest {
    @Test
    void listsEveryMember() throws IOException {
        StringBuilder page = new StringBuilder("""
                # The script library

                <!-- Generated from the tables in core.script.library. -->

                This page lists everything that [scripts and conditions](conditions.md) can use. Each member works as in Painless. A value also has the methods
                of its parent types: an `ArrayList` has those of `List`, `Collection` and `Object`. An argument in square brackets is optional.
                """);
        Library.reference().forEach((family, sections) -> {
            page.append("\n## " + family
                    + "\n\n| Type | Constants, static methods and constructors | Methods |\n|---|---|---|\n");
            sections.forEach(type -> page.append("| %s | %s | %s |\n"
                    .formatted(
                            listed(type.names()),
                            (listed(type.constants()) + " " + listed(type.functions())).strip(),
                            listed(type.methods()))));
        });
        GeneratedFile.assertCurrent(Path.of("../docs/script-library.md"), page.toString());
    }

    private static String listed(List<String> names) {
        return names.stream().map(name -> "`" + name + "`").collect(Collectors.joining(" "));
    }
}
