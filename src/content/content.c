#include "content/content.h"

#include <stdlib.h>

Content *content_load(DataSource source, Faults *faults) {
    Content *content = malloc(sizeof *content);
    if (content == NULL) {
        fault_at(faults, (Place){"rules", 1}, "out of memory");
        return NULL;
    }
    if (!rules_load(source, &content->rules, faults) ||
        !deck_book_load(source, &content->rules, &content->decks, faults)) {
        free(content);
        return NULL;
    }
    content->source = source;
    for (int32_t i = 0; i < source.mod_count; i++) {
        mod_hold(source.mods[i]);
    }
    content->rules_hash = rules_hash(&content->rules);
    return content;
}

void content_free(Content *content) {
    for (int32_t i = 0; content != NULL && i < content->source.mod_count; i++) {
        mod_release(content->source.mods[i]);
    }
    free(content);
}
