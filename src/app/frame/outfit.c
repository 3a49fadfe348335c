// Making outfits. What the player's own data has already is not loaded again.
#include "outfit.h"

#include <stdlib.h>

#include "content/unpack.h"
#include "frame.h"

Outfit *outfit_hold(Outfit *outfit) {
    if (outfit != NULL) {
        outfit->holders++;
    }
    return outfit;
}

void outfit_release(Outfit *outfit) {
    if (outfit != NULL && --outfit->holders == 0) {
        content_free(outfit->content);
        art_free(outfit->art);
        sounds_free(outfit->sounds);
        text_free(&outfit->bytes);
        text_free(&outfit->looks);
        free(outfit);
    }
}

const Art *outfit_art(const App *app, const Outfit *outfit) {
    return outfit != NULL && outfit->art != NULL ? outfit->art : app->frame->art;
}

static void note(Outfit *outfit, const char *what, const char *why) {
    if (outfit->note.text[0] == '\0') {
        outfit->note = message_of("%s: %s.", what, why);
    }
}

static void note_plain_looks(Outfit *outfit, const char *why) {
    note(outfit, "The mod's art and sounds are left out", why);
}

// NULL when memory runs out.
static Outfit *start_outfit(PackBytes bytes) {
    Outfit *outfit = calloc(1, sizeof *outfit);
    if (outfit == NULL) {
        return NULL;
    }
    outfit->holders = 1;
    if (bytes.size > 0) {
        text_add_bytes(&outfit->bytes, (const char *)bytes.bytes, bytes.size);
    }
    Error error;
    if (!pack_read(pack_bytes_of(&outfit->bytes), &outfit->pack, &error)) {
        note_plain_looks(outfit, error.message);
    } else if (outfit->pack.looks_gap != GAP_NONE) {
        note_plain_looks(outfit, outfit->pack.looks_gap == GAP_TOO_LARGE
                                     ? "they are too large to travel"
                                     : "their files have a fault");
    }
    return outfit;
}

static bool is_own_part(const App *app, const Pack *pack, PackPart part) {
    Pack own;
    pack_read(content_looks(app->frame->content), &own, NULL);
    return own.looks_gap == GAP_NONE && pack_bytes_equal(own.parts[part], pack->parts[part]);
}

static bool load_art(const App *app, Outfit *outfit, const Pack *pack, Error *error) {
    if (is_own_part(app, pack, PACK_ART)) {
        return true;
    }
    outfit->art = unpack_art(pack, error);
    return outfit->art != NULL;
}

static bool load_sounds(const App *app, Outfit *outfit, const Pack *pack, Error *error) {
    if (app->mixer == NULL || is_own_part(app, pack, PACK_SOUND)) {
        return true;
    }
    outfit->sounds = unpack_sounds(pack, error);
    return outfit->sounds != NULL;
}

static void load_looks(const App *app, Outfit *outfit, bool with_sounds) {
    const Pack built_in = {0};
    Error error;
    if (!load_art(app, outfit, &outfit->pack, &error)) {
        note(outfit, "The mod's art is left out", error.message);
        load_art(app, outfit, &built_in, NULL);
    }
    if (with_sounds && !load_sounds(app, outfit, &outfit->pack, &error)) {
        note(outfit, "The mod's sounds are left out", error.message);
        load_sounds(app, outfit, &built_in, NULL);
    }
}

static bool suits_own_looks(const App *app, const Rules *rules, const LogHeader *header,
                            PackBytes looks) {
    const Content *own = app->frame->content;
    if (pack_bytes_equal(looks, content_looks(own))) {
        return true;
    }
    // Release 1.0's logs have no looks, and were watched with the --data that they were played
    // with.
    const bool as_of_old = !header->network && own->source.mod_count == 0;
    return looks.size == 0 && (as_of_old || rules_hash(rules) == own->rules_hash);
}

static Outfit *outfit_of_looks(const App *app, PackBytes looks, bool with_sounds) {
    Outfit *outfit = start_outfit(looks);
    if (outfit != NULL) {
        load_looks(app, outfit, with_sounds);
    }
    return outfit;
}

Outfit *outfit_for_pictures(App *app, const Rules *rules, const LogHeader *header,
                            PackBytes looks) {
    return suits_own_looks(app, rules, header, looks) ? NULL : outfit_of_looks(app, looks, false);
}

Outfit *outfit_for_match(App *app, const Rules *rules, const LogHeader *header, PackBytes looks) {
    if (suits_own_looks(app, rules, header, looks)) {
        return NULL;
    }
    // The music then plays on from the lobby.
    Outfit *room = app->frame->visit.outfit;
    if (room != NULL && pack_bytes_equal(looks, pack_bytes_of(&room->looks))) {
        return outfit_hold(room);
    }
    Outfit *outfit = outfit_of_looks(app, looks, true);
    if (outfit != NULL && outfit->note.text[0] != '\0') {
        app_toast(app, TOAST_INFO, "%s", outfit->note.text);
    }
    return outfit;
}

// A match is played by the rules in its header, whatever the pack says.
static void load_content(Outfit *outfit, uint64_t room_rules) {
    const bool has_rules = outfit->pack.parts[PACK_RULES].size > 0;
    Error error;
    outfit->content = unpack_content(&outfit->pack, &error);
    if (outfit->content != NULL && has_rules && outfit->content->rules_hash != room_rules) {
        error_set(&error, "they are not those that the room plays with");
        content_free(outfit->content);
        outfit->content = NULL;
    }
    if (outfit->content == NULL) {
        outfit->note = (Message){0};
        note(outfit, "The host's cards are left out", error.message);
        outfit->pack.parts[PACK_DEMOS] = (PackBytes){0};
        outfit->content = unpack_content(&(Pack){0}, NULL);
    }
}

Outfit *outfit_for_room(App *app, uint64_t rules_hash, PackBytes pack) {
    const Content *own = app->frame->content;
    if (pack_bytes_equal(pack, content_pack(own)) ||
        (pack.size == 0 && rules_hash == own->rules_hash)) {
        return NULL;
    }
    Outfit *outfit = start_outfit(pack);
    if (outfit != NULL) {
        pack_write_looks(&outfit->pack, &outfit->looks);
        load_looks(app, outfit, true);
        load_content(outfit, rules_hash);
    }
    return outfit;
}
