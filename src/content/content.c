#include "content/content.h"

#include <stdlib.h>

// Now, since a folder's files may have changed by the time that a match starts.
static bool make_packs(Content *content) {
    Pack pack;
    content->pack = content->looks = (Text){0};
    pack_make(content->source, &content->rules, &content->pack);
    pack_read(content_pack(content), &pack, NULL);
    pack_write_looks(&pack, &content->looks);
    return !content->pack.failed && !content->looks.failed;
}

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
    if (!make_packs(content)) {
        fault_at(faults, (Place){"rules", 1}, "out of memory");
        content_free(content);
        return NULL;
    }
    return content;
}

void content_free(Content *content) {
    if (content == NULL) {
        return;
    }
    for (int32_t i = 0; i < content->source.mod_count; i++) {
        mod_release(content->source.mods[i]);
    }
    text_free(&content->pack);
    text_free(&content->looks);
    free(content);
}
