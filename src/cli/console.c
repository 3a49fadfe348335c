#include "console/console.h"

#include <errno.h>
#include <string.h>

#include "commands.h"
#include "os/program.h"
#include "os/utf16.h"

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

// False at the end of the input. It keeps enough of a line that is too long for the console to see
// that it is.
static bool read_line(LineReader *reader, Text *line) {
    enum {
        MOST_UNITS = MAX_CONSOLE_LINE + 1
    };
    uint8_t bytes[2 * MOST_UNITS];
    size_t count = 0;
    size_t before_zeros = 0;
    int unit = next_unit(reader);
    if (unit == EOF) {
        return false;
    }
    const size_t width = reader->wide ? 2 : 1;
    const char *mark = reader->wide ? "\xFF\xFE" : "\xEF\xBB\xBF";
    for (; unit != EOF && unit != '\n' && unit != '\r'; unit = next_unit(reader)) {
        if (count < MOST_UNITS) {
            bytes[width * count + width - 1] = (uint8_t)(unit / 256);
            bytes[width * count++] = (uint8_t)(unit == 0 ? '?' : unit);
        }
        if (count * width == strlen(mark) && memcmp(bytes, mark, count * width) == 0) {
            count = 0;
        }
        before_zeros = unit == 0 ? before_zeros : count;
    }
    // A power cut can leave zeros at the end of a file.
    count = unit == EOF ? before_zeros : count;
    text_cut(line, 0);
    if (reader->wide) {
        os_add_utf16(line, bytes, count, false);
    } else {
        text_add_bytes(line, (const char *)bytes, count);
    }
    return true;
}

static void converse(Cli *cli, FILE *input) {
    Console console = {.content = cli->content};
    LineReader reader = {.stream = input};
    Text line = {0};
    bool heard = true;
    while (heard && !console.quit && read_line(&reader, &line)) {
        Match *before = console.match;
        Json answer = {0};
        if (console_run(&console, text_string(&line), &answer)) {
            heard = json_print(&answer, cli->out);
        }
        if (console.match != before) {
            match_destroy(before);
        }
    }
    text_free(&line);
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
