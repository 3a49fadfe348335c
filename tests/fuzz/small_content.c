#include "fuzz/small_content.h"

#include <stdlib.h>

#include "os/file.h"

const Content *small_content(void) {
    static Content content;
    if (content.rules.mode_count == 0) {
        OsBytes text;
        if (os_file_read("tests/fuzz/corpus/rules/every_key.ini", MAX_RULES_TEXT, &text, NULL) !=
                OS_OK ||
            !rules_from_text(text.bytes, text.size, &content.rules, NULL)) {
            abort();
        }
        content.rules_hash = rules_hash(&content.rules);
        os_bytes_free(&text);
    }
    return &content;
}
