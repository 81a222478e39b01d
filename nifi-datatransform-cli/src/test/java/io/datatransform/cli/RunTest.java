package io.datatransform.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.output.BrokenOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunTest extends InFolder {
    private static final String ONE_BAD = "{\"n\":\"1\"}\n{\"n\":\"x\"}\n{\"n\":\"3\"}\n";

    @Test
    void readsEachFileByItsEnding() throws IOException {
        Files.write(folder.resolve("d.log.2.gz"), gzip("a line\n"));

        Result result = command(
                "run",
                file("a.jsonl", "{\"a\":1.10}\n"),
                file("b.CSV", "\uFEFFname;n\r\né;2\r\n"),
                file("c.tsv", "x,y\np,q\n"),
                path("d.log.2.gz"));

        assertThat(result.out())
                .isEqualTo("{\"a\":1.10}\n{\"name\":\"é\",\"n\":2}\n{\"x,y\":\"p,q\"}\n{\"message\":\"a line\"}\n");
        assertThat(result.err())
                .isEqualTo(
                        "Read 4 records from 4 files as json, csv, text-lines. Wrote 4 records to standard output.\n");
        assertThat(result.exitCode()).isZero();
    }

    @Test
    void readsCompressedStandardInputWithTheSharedOptions() throws IOException {
        standardInput = gzip("1|NULL\n");

        Result result = command(
                "run",
                "-q",
                "--input-format",
                "CSV",
                "--csv-separator",
                "|",
                "--csv-header",
                "none",
                "--csv-column-names",
                "@id,b",
                "--csv-null-values",
                "NULL",
                "--output-format",
                "json-array");

        assertThat(result).isEqualTo(new Result(0, "[{\"@id\":1,\"b\":null}]\n", ""));
    }

    @Test
    void aParameterStaysAsTyped() {
        standardInput = "{}".getBytes(UTF_8);

        Result result =
                command("run", "-q", "-p", "- set: {field: a, value: '{{params.p}}'}", "--param", "p=\"é=${x}, %s");

        assertThat(result).isEqualTo(new Result(0, "{\"a\":\"\\\"é=${x}, %s\"}\n", ""));
    }

    @Test
    void aBadRecordNamesItsFileAndLeavesTheOldOutput() throws IOException {
        Result result = command(
                "run",
                file("a.json", "{\"n\":0}"),
                file("b.json", ONE_BAD),
                "-p",
                CONVERT,
                "-o",
                file("out.jsonl", "old"));

        assertThat(result.exitCode()).isOne();
        assertThat(result.err())
                .startsWith("b.json: Record 2, step convert #1, at $.n: ")
                .contains("--rejects FILE");
        assertThat(read("out.jsonl")).isEqualTo("old");
        assertThat(files()).containsExactly("a.json", "b.json", "out.jsonl");
    }

    @Test
    void rejectsNameTheirFile() throws IOException {
        Result result = command("run", file("in.json", ONE_BAD), "-p", CONVERT, "--rejects", path("bad.jsonl"));

        assertThat(result.exitCode()).isZero();
        assertThat(result.out()).isEqualTo("{\"n\":1}\n{\"n\":3}\n");
        assertThat(read("bad.jsonl"))
                .startsWith("{\"file\":\"in.json\",\"record\":2,\"path\":\"$.n\"")
                .hasLineCount(1);
    }

    @Test
    void replacesFilesAndKeepsTheirPermissions() throws IOException {
        Path output = Path.of(file("out.jsonl.gz", "old"));
        Files.setPosixFilePermissions(output, PosixFilePermissions.fromString("rw-------"));

        command(
                "run",
                file("in.json", "[{\"a\":1},{\"a\":2}]"),
                "-o",
                output.toString(),
                "--rejects",
                file("bad.jsonl", "of an earlier run"));

        assertThat(new GZIPInputStream(Files.newInputStream(output))).hasContent("{\"a\":1}\n{\"a\":2}");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(output)))
                .isEqualTo("rw-------");
        assertThat(read("bad.jsonl")).isEmpty();
    }

    @Test
    void aRouteGoesToItsFileOrIsPrinted() throws IOException {
        String pipeline = "[{route: {to: one, if: 'ctx.n == 1'}}, {route: {to: two, if: 'ctx.n == 2'}}]";

        Result result = command(
                "run",
                "-q",
                file("in.json", "{\"n\":1}\n{\"n\":2}\n{\"n\":3}\n"),
                "-p",
                pipeline,
                "--route-file",
                "one=" + path("one.jsonl"));

        assertThat(result)
                .isEqualTo(
                        new Result(
                                0,
                                "{\"n\":3}\n",
                                "To two: {\"n\":2}\nThe route two got 1 record, printed above and not saved. To save them, add --route-file two=FILE.\n"));
        assertThat(read("one.jsonl")).isEqualTo("{\"n\":1}\n");
    }

    @Test
    void severalArraysBecomeLines() throws IOException {
        String array = file("a.json", "[{\"a\":1},{\"a\":2}]");

        assertThat(command("run", array, file("b.json", "{\"b\":1}")).out())
                .isEqualTo("{\"a\":1}\n{\"a\":2}\n{\"b\":1}\n");
        assertThat(command("run", array).out()).isEqualTo("[{\"a\":1},{\"a\":2}]\n");
    }

    @Test
    void saysWhatWasLeftOutOfAllFilesEvenWhenQuiet() throws IOException {
        String titled = file("a.csv", "Title\nx,y\n1,2\n");

        assertThat(command("run", "-q", titled, titled, file("b.csv", "x,y\n1,2\n"))
                        .err())
                .isEqualTo("Rows left out above the header: 2.\n");
    }

    @Test
    void writesThroughALinkToAFileThatIsNotThereYet() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("latest.jsonl"), Path.of("today.jsonl"));

        command("run", file("in.json", "{}"), "-o", link.toString());

        assertThat(link).isSymbolicLink();
        assertThat(read("today.jsonl")).isEqualTo("{}\n");
    }

    @Test
    void aFailedRunLeavesNoNewFolder() throws IOException {
        command("run", file("in.json", ONE_BAD), "-p", CONVERT, "-o", path("a/b/out.jsonl"));

        assertThat(files()).containsExactly("in.json");
    }

    @Test
    void takesSharedPipelinesFromSeveralFlags() throws IOException {
        Result result = command(
                "run",
                file("in.json", "{\"n\":\"1\"}"),
                "-p",
                "[{pipeline: {name: a}}, {pipeline: {name: b}}]",
                "--shared-pipelines",
                file("a.yaml", CONVERT),
                "--shared-pipelines",
                file("b.yaml", "- set: {field: b, value: 2}"));

        assertThat(result.out()).isEqualTo("{\"n\":1,\"b\":2}\n");
    }

    @Test
    void warnsOfAPathThatMatchedNothing() throws IOException {
        Result result = command(
                "run", "-q", file("in.json", "{\"name\":1}"), "-p", "- trim: {field: nmae, ignore_missing: true}");

        assertThat(result.err()).startsWith("Warning: ").contains("'nmae'");
    }

    @Test
    void writesAFolderOfPartitionsOnce() throws IOException {
        String[] arguments = {
            "run",
            file("in.csv", "day,n\n../a,1\nb,2\n"),
            "--output-format",
            "parquet",
            "--partition-fields",
            "day",
            "--compression",
            "none",
            "-o",
            path("t")
        };

        assertThat(command(arguments).err()).contains("Wrote 2 records to t, in 2 Parquet files.");
        Result again = command(arguments);

        assertThat(again.exitCode()).isEqualTo(2);
        assertThat(again.err()).contains("needs a new or empty folder");
        assertThat(files())
                .map(name -> name.replaceAll("[-0-9a-f]{36}", "UUID"))
                .containsExactly(
                        "in.csv", "t", "t/day=..%2Fa", "t/day=..%2Fa/UUID.parquet", "t/day=b", "t/day=b/UUID.parquet");
    }

    @Test
    void aFailedTableIsAbsent() throws IOException {
        Result result = command(
                "run",
                file("in.json", "{\"d\":1,\"n\":1}\n{\"d\":2,\"n\":1}"),
                "--partition-fields",
                "d",
                "--max-partitions",
                "1",
                "-o",
                path("t.parquet"));

        assertThat(result.exitCode()).isOne();
        assertThat(result.err()).contains("--max-partitions", "--partition-fields");
        assertThat(files()).containsExactly("in.json");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Broken pipe             | 0 | ''
            No space left on device | 1 | 'standard output: It could not be written: No space left on device.'
            """)
    void aClosedPipeIsNoErrorButAFullDiskIs(String reason, int exitCode, String message) throws IOException {
        Result result = command(new BrokenOutputStream(new IOException(reason)), "run", file("in.json", "{}"));

        assertThat(result.exitCode()).isEqualTo(exitCode);
        assertThat(result.err().strip()).isEqualTo(message);
    }

    /** A tilde stands for the folder. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ~none.json                           | none.json: There is no such file.
            ~                                    | This is a folder
            -o ~./in.json                        | would destroy an input
            -p ~p.yaml -o ~p.yaml                | would destroy an input
            -o ~a.json --rejects ~a.json         | Two outputs
            -o ~t.parquet --rejects ~t.parquet   | Two outputs
            -o ~out.csv                          | set --output-format
            --rejects -                          | Name a file
            --rejects /dev/stdout                | Standard output goes here too
            -o ~in.json/a.json                   | in.json is in the way
            -o ~new/                             | This names a folder
            --output=                            | name is empty
            --pipeline=                          | name is empty
            ~p.yaml                              | put --pipeline before it
            -p [] --shared-pipelines ~ -o ~p.yaml | would destroy an input
            -p [] --route-file a=~1 --route-file a=~2 | names 'a' twice
            --output-format parquet              | Name one with --output
            --compression gzip                   | add --output-format parquet
            --csv-separator ;                    | set --input-format to csv
            --input-format xml                   | one of json, csv, text-lines
            --csv-skip-rows many                 | a whole number from 0
            --max-record-size 1GB                | from 1 B to 512 MB
            --input-character-set none           | --input-character-set
            --error-handling reject-record       | --rejects
            --param a=1                          | Add --pipeline
            -p ~p.yaml --param a                 | NAME=VALUE
            -p ~p.yaml --routes other            | Add it to --routes
            --pipelin x                          | --pipeline
            --param a=\uFFFD                     | LC_ALL
            """)
    void refusesAWrongCommand(String arguments, String message) throws IOException {
        file("p.yaml", "- route: {to: one}");
        Stream<String> typed = Stream.of(arguments.split(" ")).map(argument -> argument.replace("~", folder + "/"));

        Result result = command(
                Stream.concat(Stream.of("run", file("in.json", "{}")), typed).toArray(String[]::new));

        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err()).contains(message).doesNotContain("Exception");
        assertThat(files()).containsExactly("in.json", "p.yaml");
    }

    @Test
    void helpHasEverySharedPropertyAsAFlag() {
        String help = command("run", "--help").out();

        assertThat(Flags.all())
                .allSatisfy(property -> assertThat(help).contains(FlagWording.flag(property.name()) + "="));
        assertThat(help).contains("Examples:").doesNotContain("FlowFile", "\uFFF9");
    }
}
