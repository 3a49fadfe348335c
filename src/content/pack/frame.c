// A pack's bytes:
//
//     "GRPK", u16 version, replaced, the looks' gap, a block for each part, a count and the mods
//     a mod     text id, text name, a block of its files
//     a block   its size and its bytes
//     files     a count, and for each its path as text and a block
#include <string.h>

#include "base/fixed.h"
#include "base/hash.h"
#include "frame.h"

static const char magic[] = "GRPK";

enum {
    MAGIC_BYTES = sizeof magic - 1,
    LONGEST_VARINT = 5,
    // All but the parts' text and the mods' files, at its largest.
    FRAME_BYTES = MAGIC_BYTES + 5 + PACK_PART_COUNT * LONGEST_VARINT +
                  MAX_MODS * (2 * MOD_NAME_SIZE + LONGEST_VARINT),
};

bool pack_bytes_equal(PackBytes a, PackBytes b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}

uint64_t pack_hash(PackBytes pack) {
    return pack.size > 0 ? hash_bytes(HASH_START, pack.bytes, pack.size) : 0;
}

static PackBytes read_block(ByteReader *reader) {
    const size_t size = read_varint(reader);
    const uint8_t *bytes = read_bytes(reader, size);
    return (PackBytes){bytes, reader->failed ? 0 : size};
}

static void read_body(ByteReader *reader, Pack *pack) {
    pack->replaced = read_flag(reader);
    pack->looks_gap = (PackGap)read_below(reader, GAP_FAULTY + 1);
    for (int32_t part = 0; part < PACK_PART_COUNT; part++) {
        pack->parts[part] = read_block(reader);
    }
    pack->mod_count = read_below(reader, MAX_MODS + 1);
    for (PackedMod *mod = pack->mods; mod < pack->mods + pack->mod_count; mod++) {
        read_text(reader, mod->id, sizeof mod->id);
        read_text(reader, mod->name, sizeof mod->name);
        mod->files = read_block(reader);
    }
}

bool pack_read(PackBytes bytes, Pack *pack, Error *error) {
    *pack = (Pack){0};
    if (bytes.size == 0) {
        return true;
    }
    if (bytes.size > MAX_PACK_BYTES) {
        return error_set(error, "the pack is larger than %d KB", MAX_PACK_BYTES / 1024);
    }
    ByteReader reader = reader_over(bytes.bytes, bytes.size);
    const uint8_t *start = read_bytes(&reader, MAGIC_BYTES);
    const uint16_t version = read_u16(&reader);
    if (reader.failed || memcmp(start, magic, MAGIC_BYTES) != 0 || version == 0) {
        return error_set(error, "this is no pack of mods");
    }
    if (version > PACK_VERSION) {
        return error_set(error, "the pack has format %d, and this version reads format %d", version,
                         PACK_VERSION);
    }
    read_body(&reader, pack);
    if (reader.failed || reader_left(&reader) > 0) {
        *pack = (Pack){0};
        return error_set(error, "the pack is damaged");
    }
    return true;
}

static void add_number(Text *text, size_t number) {
    uint8_t bytes[LONGEST_VARINT];
    ByteWriter writer = writer_over(bytes, sizeof bytes);
    write_varint(&writer, (uint32_t)number);
    text_add_bytes(text, (const char *)bytes, writer.size);
}

static void add_block(Text *text, PackBytes block) {
    add_number(text, block.size);
    if (block.size > 0) {
        text_add_bytes(text, (const char *)block.bytes, block.size);
    }
}

static void add_words(Text *text, const char *words) {
    add_block(text, (PackBytes){(const uint8_t *)words, strlen(words)});
}

static size_t contents_size(const Pack *pack) {
    size_t size = 0;
    for (int32_t part = 0; part < PACK_PART_COUNT; part++) {
        size += pack->parts[part].size;
    }
    for (int32_t i = 0; i < pack->mod_count; i++) {
        size += pack->mods[i].files.size;
    }
    return size;
}

static bool fits(const Pack *pack, size_t limit) {
    return FRAME_BYTES + contents_size(pack) <= limit;
}

void pack_drop_looks(Pack *pack, PackGap why) {
    if (pack->parts[PACK_ART].size + pack->parts[PACK_SOUND].size > 0) {
        pack->parts[PACK_ART] = pack->parts[PACK_SOUND] = (PackBytes){0};
        pack->looks_gap = why;
    }
}

static void drop_largest_files(Pack *pack) {
    PackedMod *largest = pack->mods;
    for (PackedMod *mod = pack->mods; mod < pack->mods + pack->mod_count; mod++) {
        largest = mod->files.size > largest->files.size ? mod : largest;
    }
    largest->files = (PackBytes){0};
}

static void fit(Pack *pack, size_t limit) {
    // Guests are to see what the logs will keep.
    if (FRAME_BYTES + pack->parts[PACK_ART].size + pack->parts[PACK_SOUND].size > MAX_LOOKS_BYTES) {
        pack_drop_looks(pack, GAP_TOO_LARGE);
    }
    for (int32_t i = 0; i < pack->mod_count && !fits(pack, limit); i++) {
        drop_largest_files(pack);
    }
    if (!fits(pack, limit)) {
        pack->parts[PACK_DEMOS] = (PackBytes){0};
    }
    if (!fits(pack, limit)) {
        pack_drop_looks(pack, GAP_TOO_LARGE);
    }
    if (!fits(pack, limit)) {
        pack->parts[PACK_DECKS] = (PackBytes){0};
    }
}

void pack_write(const Pack *pack, size_t limit, Text *bytes) {
    Pack kept = *pack;
    fit(&kept, limit);
    if (kept.mod_count == 0 && kept.looks_gap == GAP_NONE && contents_size(&kept) == 0) {
        return;
    }
    text_add(bytes, magic);
    text_add_bytes(bytes, (const char[]){PACK_VERSION, 0}, sizeof(uint16_t));
    add_number(bytes, kept.replaced);
    add_number(bytes, kept.looks_gap);
    for (int32_t part = 0; part < PACK_PART_COUNT; part++) {
        add_block(bytes, kept.parts[part]);
    }
    add_number(bytes, (size_t)kept.mod_count);
    for (const PackedMod *mod = kept.mods; mod < kept.mods + kept.mod_count; mod++) {
        add_words(bytes, mod->id);
        add_words(bytes, mod->name);
        add_block(bytes, mod->files);
    }
}

void pack_write_looks(const Pack *pack, Text *bytes) {
    Pack looks = *pack;
    looks.parts[PACK_RULES] = looks.parts[PACK_DECKS] = looks.parts[PACK_DEMOS] = (PackBytes){0};
    for (int32_t i = 0; i < looks.mod_count; i++) {
        looks.mods[i].files = (PackBytes){0};
    }
    pack_write(&looks, MAX_LOOKS_BYTES, bytes);
}

void pack_add_files(const Mod *mod, Text *bytes) {
    add_number(bytes, (size_t)mod->file_count);
    for (const ModFile *file = mod->files; file < mod->files + mod->file_count; file++) {
        add_words(bytes, file->path);
        add_block(bytes, (PackBytes){file->bytes, file->size});
    }
}

Mod *pack_open_mod(const Pack *pack, int32_t index, Error *error) {
    const PackedMod *packed = &pack->mods[index];
    if (packed->files.size == 0) {
        error_set(error, "its files were too large to be sent");
        return NULL;
    }
    ByteReader reader = reader_over(packed->files.bytes, packed->files.size);
    char paths[MAX_MOD_FILES][MOD_PATH_SIZE];
    ModFile files[MAX_MOD_FILES];
    const int32_t count = read_below(&reader, MAX_MOD_FILES + 1);
    for (int32_t i = 0; i < count; i++) {
        read_text(&reader, paths[i], sizeof paths[i]);
        const PackBytes block = read_block(&reader);
        files[i] = (ModFile){paths[i], block.bytes, block.size};
    }
    if (reader.failed || reader_left(&reader) > 0) {
        error_set(error, "its files are damaged");
        return NULL;
    }
    Faults faults = {0};
    Mod *mod = mod_make(packed->id, files, count, &faults);
    faults_pass(&faults, error);
    return mod;
}
