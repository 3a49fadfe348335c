// Each text file of a profile. Whatever is salvaged from one must save as a sound file that reads
// back the same, with its comments too, and must merge.
//
// Must reach: settings_bind progress_add servers_remember rivals_read_person
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "profile/stored.h"

static void use(const StoredKind *kind, const uint8_t *data, size_t size, void *first,
                void *second) {
    Error error;
    stored_parse(kind, "fuzz.ini", data, size, first, &error);
    Text saved = {0};
    Text saved_again = {0};
    stored_format(kind, first, &saved);
    const StoredStatus status =
        stored_parse(kind, "fuzz.ini", (const uint8_t *)saved.bytes, saved.size, second, &error);
    stored_format(kind, second, &saved_again);
    if (status != STORED_SOUND || strcmp(text_string(&saved), text_string(&saved_again)) != 0) {
        abort();
    }
    stored_carry_comments(kind, data, size, &saved);
    if (saved.size <= INI_MAX_BYTES) {
        const StoredStatus commented = stored_parse(kind, "fuzz.ini", (const uint8_t *)saved.bytes,
                                                    saved.size, second, &error);
        text_cut(&saved, 0);
        stored_format(kind, second, &saved);
        if (commented != STORED_SOUND || strcmp(saved.bytes, saved_again.bytes) != 0) {
            abort();
        }
    }
    text_free(&saved);
    text_free(&saved_again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const StoredKind *const kinds[] = {&stored_settings,    &stored_decks,   &stored_progress,
                                       &stored_record,      &stored_servers, &stored_note,
                                       &stored_tournaments, &stored_mods};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        void *first = calloc(1, kinds[i]->size);
        void *second = calloc(1, kinds[i]->size);
        void *nothing = calloc(1, kinds[i]->size);
        if (first != NULL && second != NULL && nothing != NULL) {
            use(kinds[i], data, size, first, second);
            kinds[i]->merge(nothing, first, second);
        }
        free(first);
        free(second);
        free(nothing);
    }
    return 0;
}
