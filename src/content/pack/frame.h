// What the making of a pack needs of its frame.
#ifndef CONTENT_PACK_FRAME_H
#define CONTENT_PACK_FRAME_H

#include "content/pack.h"

// What goes into a PackedMod's `files`.
void pack_add_files(const Mod *mod, Text *bytes);

// Takes out the art and the sound, if it has any.
void pack_drop_looks(Pack *pack, PackGap why);

// The folder of data/ that a part comes from.
static inline const char *pack_part_folder(PackPart part) {
    static const char *const folders[PACK_PART_COUNT] = {"rules", "art", "sound", "decks",
                                                         "campaign"};
    return folders[part];
}

#endif
