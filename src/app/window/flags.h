// The window's command line.
#ifndef APP_WINDOW_FLAGS_H
#define APP_WINDOW_FLAGS_H

#include "app/driver.h"
#include "app/offline.h"

// Either may be NULL.
typedef struct {
    const char *level, *deck;
} SeatFlags;

typedef struct {
    AppConfig config;
    bool has_options; // so a script or a terminal started it, and not a double click
    bool help, version;
    int32_t cell; // or 0

    // At most one of these, but that `hotseat` with `vs` makes two people a team.
    bool host, rejoin, hotseat;
    const char *join, *watch, *vs, *file;
    const char *benchmark;

    bool quick; // with `join`
    const char *mode, *arena, *second_deck;
    SeatFlags seats[MAX_SEATS];
} Flags;

// Fails on wrong usage. `words` leaves out the program's name, and must outlive the flags.
bool flags_parse(char *const *words, int32_t count, Flags *flags, Error *error);

void flags_print_help(FILE *stream);

// Fills the rest of a zeroed request whose `choice` is set. Fails on wrong usage.
bool flags_read_seats(const Flags *flags, const App *app, OfflineRequest *request, Error *error);

typedef enum {
    LAUNCH_DONE,
    LAUNCH_FAILED,
    LAUNCH_WRONG_USAGE, // such as a mode that the data lacks
} Launch;

// Opens the screen that the flags ask for.
Launch flags_launch(const Flags *flags, App *app, Error *error);

#endif
