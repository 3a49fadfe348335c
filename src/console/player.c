#include "console/player.h"

#include <string.h>

#include "base/text.h"
#include "program.h"

static const char prefix[] = "run:";

bool player_parse(const char *option, const char *text, SeatPlayer *player, Error *error) {
    player->command = NULL;
    if (!text_starts_with(text, prefix)) {
        return bot_level_parse(text, &player->level) ||
               error_set(error, "%s takes " PLAYER_LEVELS ", not '%.60s'", option, text);
    }
    const char *command = text + strlen(prefix);
    if (command[strspn(command, " \t")] == '\0') {
        return error_set(error, "%s needs a command after run:, as in \"run:python3 my-bot.py\"",
                         option);
    }
    if (strlen(command) > MAX_PROGRAM_COMMAND) {
        return error_set(error, "%s takes a command of at most %d bytes", option,
                         MAX_PROGRAM_COMMAND);
    }
    player->command = command;
    return true;
}

bool player_seat(const SeatPlayer *player, Match *match, int32_t seat, Error *error) {
    SeatProgram program;
    if (player->command == NULL) {
        return match_seat_bot(match, seat, player->level, error);
    }
    return program_start(player, seat, &program, error) &&
           match_seat_program(match, seat, &program, error);
}
