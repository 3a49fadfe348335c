// What the player has chosen. The profile reads and writes it; this is the plain data.
#ifndef PROFILE_SETTINGS_H
#define PROFILE_SETTINGS_H

#include "replay/header.h"

#define DEFAULT_NAME "Player"

enum {
    MAX_BINDINGS = 64,
    BINDING_SIZE = 64,
    MAX_RECENT_ADDRESSES = 8,
    ADDRESS_SIZE = 272, // the longest host name and a port
};

// The app gives both texts their meaning. An action that is not listed has its default keys.
typedef struct {
    char action[ID_SIZE]; // lower-case letters, digits and underscores
    char keys[BINDING_SIZE];
} Binding;

// One seat of Teams in the set-up screen. Empty text means the default.
typedef struct {
    char level[ID_SIZE];
    char deck[TITLE_SIZE]; // in the screen's own words
} SeatChoice;

typedef struct {
    char name[PLAYER_NAME_SIZE];
    bool name_asked;                    // and answered, be it with DEFAULT_NAME
    char second_name[PLAYER_NAME_SIZE]; // of whoever last took a second seat here; may be empty
    Percent master_volume, music_volume, effects_volume;
    bool fullscreen;
    char palette[ID_SIZE]; // empty for the default
    bool reduce_flashing;
    bool reduce_shake;
    bool snap_glyphs; // to cells, where they would glide
    bool mute_emotes;

    // The last choices in the set-up screens. Empty text means the default.
    char mode[ID_SIZE];
    char arena[ID_SIZE];
    char bot_level[ID_SIZE];      // or "hotseat"
    char second_deck[TITLE_SIZE]; // the other player's, in the set-up screen's own words
    bool teams_opposed;           // two at this machine are opponents, and not team-mates
    SeatChoice teams[MAX_SEATS];  // but for blue, which is the player with the chosen deck
    Ticks input_delay;            // for hosting; 0 chooses from the ping
    bool allow_spectators;

    int32_t binding_count;
    Binding bindings[MAX_BINDINGS];
    int32_t recent_count;
    char recent_addresses[MAX_RECENT_ADDRESSES][ADDRESS_SIZE]; // the newest first
} Settings;

Settings settings_default(void);

// Whether the player has ever said what they are called.
bool settings_have_name(const Settings *settings);

// NULL when the action has its default keys.
const char *settings_binding(const Settings *settings, const char *action);

// NULL `keys` gives the action its default again. False when it does not fit.
bool settings_bind(Settings *settings, const char *action, const char *keys);

// Puts it first among the recent addresses.
void settings_remember_address(Settings *settings, const char *address);

#endif
