// Any bytes as a host's pack or a log's looks.
// Must reach: mod_make art_from_ini sounds_from_ini deck_book_from_ini campaign_from_ini
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "content/unpack.h"
#include "support/shipped.h"

static void check_name(const char *name) {
    if (name[0] == '\0' || name[0] == '.' || strpbrk(name, "/\\:") != NULL) {
        abort();
    }
}

static void open_mods(const Pack *pack) {
    for (int32_t i = 0; i < pack->mod_count; i++) {
        Mod *mod = pack_open_mod(pack, i, NULL);
        for (int32_t file = 0; mod != NULL && file < mod->file_count; file++) {
            const char *path = mod->files[file].path;
            const char *slash = strchr(path, '/');
            check_name(mod->id);
            check_name(slash != NULL ? slash + 1 : path);
            check_name(message_of("%.*s", (int)strcspn(path, "/"), path).text);
        }
        mod_release(mod);
    }
}

// What is written reads back, and is then written the same.
static void check_writing(const Pack *pack) {
    Text once = {0};
    Text twice = {0};
    Text looks = {0};
    Pack again;
    pack_write(pack, MAX_PACK_BYTES, &once);
    const bool reads = pack_read(pack_bytes_of(&once), &again, NULL);
    pack_write(&again, MAX_PACK_BYTES, &twice);
    pack_write_looks(pack, &looks);
    if (!reads || !pack_bytes_equal(pack_bytes_of(&once), pack_bytes_of(&twice)) ||
        looks.size > MAX_LOOKS_BYTES || !pack_read(pack_bytes_of(&looks), &again, NULL)) {
        abort();
    }
    text_free(&once);
    text_free(&twice);
    text_free(&looks);
}

static void check_list(const Pack *pack) {
    const ModList list = mod_list_of(pack);
    uint8_t bytes[MOD_LIST_BYTES];
    ByteWriter writer = writer_over(bytes, sizeof bytes);
    mod_list_write(&writer, &list, sizeof bytes);
    ByteReader reader = reader_over(bytes, writer.size);
    ModList read;
    mod_list_read(&reader, &read);
    if (writer.failed || reader.failed ||
        (mod_list_words(&read, 40).text[0] == '\0' && list.count > 0)) {
        abort();
    }
}

// The built-in parts would take most of the time, and have no input in them.
static void load_parts(const Pack *pack) {
    if (pack->parts[PACK_ART].size > 0) {
        art_free(unpack_art(pack, NULL));
    }
    if (pack->parts[PACK_SOUND].size > 0) {
        sounds_free(unpack_sounds(pack, NULL));
    }
    Content *content = pack->parts[PACK_RULES].size > 0 ? unpack_content(pack, NULL) : NULL;
    if (pack->parts[PACK_DEMOS].size > 0) {
        free(unpack_demos(pack, content != NULL ? &content->rules : shipped_rules()));
    }
    content_free(content);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Pack pack;
    if (pack_read((PackBytes){data, size}, &pack, NULL)) {
        check_writing(&pack);
        check_list(&pack);
        open_mods(&pack);
        load_parts(&pack);
    }
    return 0;
}
