#include "fuzz/small_content.h"

#include <stdlib.h>

#include "base/text.h"
#include "os/file.h"

const Content *small_content(void) {
    static Content content;
    if (content.rules.mode_count == 0) {
        OsBytes file;
        Text text = {0};
        if (os_file_read("tests/fuzz/corpus/rules/every_key.ini", MAX_RULES_TEXT, &file, NULL) !=
            OS_OK) {
            abort();
        }
        text_add_bytes(&text, (const char *)file.bytes, file.size);
        text_add(&text, "\n[mode " SMALL_TEAMS "]\nlike = m\nseats = 4\n");
        if (!rules_from_text((const uint8_t *)text.bytes, text.size, &content.rules, NULL)) {
            abort();
        }
        content.rules_hash = rules_hash(&content.rules);
        os_bytes_free(&file);
        text_free(&text);
    }
    return &content;
}
