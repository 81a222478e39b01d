package io.datatransform.docs;

import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Markdown as HTML. */
final class Html {
    private static final List<Extension> TABLES = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder().extensions(TABLES).build();

    private Html() {}

    static String of(String markdown) {
        return HtmlRenderer.builder().extensions(TABLES).build().render(PARSER.parse(markdown));
    }

    /** Without a paragraph around it. */
    static String ofLine(String markdown) {
        return HtmlRenderer.builder()
                .omitSingleParagraphP(true)
                .build()
                .render(PARSER.parse(markdown))
                .strip();
    }
}
