#include "console/console.h"

#include <errno.h>
#include <string.h>

#include "base/utf8.h"
#include "commands.h"
#include "os/program.h"

enum {
    // Holds enough of any line that is too long for the console to see that it is.
    LINE_SIZE = MAX_CONSOLE_LINE + 1 + UTF8_MAX_BYTES + 1,
};

// Reads no further than the line's end, since a program on a pipe waits for the answer. Windows
// tools write UTF-16, or UTF-8 after a byte-order mark.
typedef struct {
    FILE *stream;
    bool started;
    bool wide;
    bool big_endian;
} LineReader;

static int next_unit(LineReader *reader) {
    int unit = fgetc(reader->stream);
    if (!reader->started && (unit == 0xFF || unit == 0xFE)) {
        reader->wide = true;
        reader->big_endian = unit == 0xFE;
        unit = fgetc(reader->stream) == EOF ? EOF : fgetc(reader->stream);
    }
    reader->started = true;
    if (!reader->wide || unit == EOF) {
        return unit;
    }
    const int second = fgetc(reader->stream);
    if (second == EOF) {
        return EOF;
    }
    return reader->big_endian ? unit * 256 + second : second * 256 + unit;
}

static size_t add_unit(LineReader *reader, int unit, char *end) {
    if (unit == 0 || !reader->wide) {
        *end = (char)(unit == 0 ? '?' : unit);
        return 1;
    }
    uint32_t character = (uint32_t)unit;
    if (character >= 0xD800 && character < 0xDC00) {
        character =
            0x10000 + ((character & 0x3FFU) << 10U) + ((uint32_t)next_unit(reader) & 0x3FFU);
    }
    return utf8_encode(character, end);
}

// False at the end of the input.
static bool read_line(LineReader *reader, char line[LINE_SIZE]) {
    size_t size = 0;
    size_t before_zeros = 0;
    int unit = next_unit(reader);
    if (unit == EOF) {
        return false;
    }
    for (; unit != EOF && unit != '\n' && unit != '\r'; unit = next_unit(reader)) {
        if (size <= MAX_CONSOLE_LINE) {
            size += add_unit(reader, unit, line + size);
        }
        if (size == 3 && memcmp(line, "\xEF\xBB\xBF", 3) == 0) {
            size = 0;
        }
        before_zeros = unit == 0 ? before_zeros : size;
    }
    // A power cut can leave zeros at the end of a file.
    line[unit == EOF ? before_zeros : size] = '\0';
    return true;
}

static void converse(Cli *cli, FILE *input) {
    Console console = {.content = cli->content};
    LineReader reader = {.stream = input};
    char line[LINE_SIZE];
    bool heard = true;
    while (heard && !console.quit && read_line(&reader, line)) {
        Match *before = console.match;
        Json answer = {0};
        if (console_run(&console, line, &answer)) {
            heard = json_print(&answer, cli->out);
        }
        if (console.match != before) {
            match_destroy(before);
        }
    }
    match_destroy(console.match);
    if (ferror(input)) {
        cli_fail(cli, "cannot read the commands: %s", strerror(errno));
    }
}

CliStatus cli_console(Cli *cli) {
    const Option options[] = {cli_json_option(cli)};
    if (!cli_parse(cli, options, COUNT_OF(options)) || !cli_load(cli)) {
        return cli->status;
    }
    const char *path = cli->operands.count > 0 ? cli->operands.items[0] : "-";
    if (strcmp(path, "-") == 0) {
        if (os_is_terminal(cli->in)) {
            (void)fprintf(cli->err, "Type 'help' for the commands, and 'quit' to leave.\n");
        }
        converse(cli, cli->in);
        return cli->status;
    }
    FILE *file = os_stream_open(path);
    if (file == NULL) {
        return cli_fail(cli, "cannot read %s: %s", path, strerror(errno));
    }
    converse(cli, file);
    (void)fclose(file);
    return cli->status;
}
