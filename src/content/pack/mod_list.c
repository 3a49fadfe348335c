// The names of a pack's mods, in packets and in words.
#include <string.h>

#include "base/utf8.h"
#include "content/pack.h"

enum {
    HEAD_BYTES = 3 // replaced, the count, and how many are named
};

ModList mod_list_of(const Pack *pack) {
    ModList list = {.replaced = pack->replaced, .count = pack->mod_count, .named = pack->mod_count};
    for (int32_t i = 0; i < pack->mod_count; i++) {
        memcpy(list.names[i], pack->mods[i].name, MOD_NAME_SIZE);
    }
    return list;
}

void mod_list_write(ByteWriter *writer, const ModList *list, size_t room) {
    int32_t named = 0;
    for (size_t size = HEAD_BYTES; named < list->named; named++) {
        size += 1 + strlen(list->names[named]);
        if (size > room) {
            break;
        }
    }
    write_flag(writer, list->replaced);
    write_varint(writer, (uint32_t)list->count);
    write_varint(writer, (uint32_t)named);
    for (int32_t i = 0; i < named; i++) {
        write_text(writer, list->names[i]);
    }
}

void mod_list_read(ByteReader *reader, ModList *list) {
    *list = (ModList){.replaced = read_flag(reader)};
    list->count = read_below(reader, MAX_MODS + 1);
    list->named = read_below(reader, list->count + 1);
    for (int32_t i = 0; i < list->named; i++) {
        read_text(reader, list->names[i], MOD_NAME_SIZE);
    }
    if (reader->failed) {
        *list = (ModList){0};
    }
}

static Message name_first(const ModList *list, int32_t named) {
    if (named == 0) {
        return message_of("%d mod%s", list->count, list->count == 1 ? "" : "s");
    }
    Message words = message_of("Mod%s: %s", list->count == 1 ? "" : "s", list->names[0]);
    for (int32_t i = 1; i < named; i++) {
        words = message_of("%s, %s", words.text, list->names[i]);
    }
    return named < list->count ? message_of("%s +%d", words.text, list->count - named) : words;
}

Message mod_list_words(const ModList *list, int32_t columns) {
    if (list->count == 0) {
        return message_of("%s", list->replaced ? "Custom data" : "");
    }
    int32_t named = list->named;
    while (named > 0 && utf8_length(name_first(list, named).text) > columns) {
        named--;
    }
    return name_first(list, named);
}
