// The inside of an outfit, for the frame.
#ifndef APP_FRAME_OUTFIT_H
#define APP_FRAME_OUTFIT_H

#include "app/outfit.h"

// Where one of the first three is NULL, the player's own is the same.
struct Outfit {
    Content *content; // only a room's has one
    Art *art;
    struct SoundBank *sounds;

    int32_t holders;
    Text bytes; // that it was made from
    Pack pack;
    Text looks;   // as a log of it would have them
    Message note; // of what is missing
};

Outfit *outfit_hold(Outfit *outfit);

// For a room with these rules and this pack, which may be none. It never fails: what cannot be used
// is named in the note.
Outfit *outfit_for_room(App *app, uint64_t rules_hash, PackBytes pack);

#endif
