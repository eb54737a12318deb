// Calls a function with the JSON values on standard input, and prints its answer. See source/src/calls.
// It comes before the source, out of reach of its macros. It includes few headers, since they take names
// that sources use for themselves, such as `link` and `y1`.
#include <cstdio>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace gridtide {

extern "C" int dup(int);
extern "C" int dup2(int, int);

inline FILE* output;

// From here on, what the function prints goes to standard error, and is not lost in a crash.
inline void set_output_aside() {
    output = fdopen(dup(1), "w");
    dup2(2, 1);
    setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
}

inline bool take(char wanted) {
    int letter = getchar();
    while (letter != EOF && letter <= ' ') letter = getchar();
    if (letter != wanted) ungetc(letter, stdin);
    return letter == wanted || letter == EOF;
}

// The text of the next string, number or boolean.
inline std::string read_text() {
    const std::string ends = take('"') ? "\"" : ",] \r\n";
    std::string text;
    int letter;
    while ((letter = getchar()) != EOF && ends.find(char(letter)) == ends.npos) {
        text += char(letter == '\\' ? getchar() : letter);
    }
    if (letter != '"') ungetc(letter, stdin);
    return text;
}

inline void read(std::string& value) { value = read_text(); }
inline void read(char& value) { value = read_text()[0]; }
inline void read(bool& value) { value = read_text() == "true"; }

template <class T>
std::enable_if_t<std::is_arithmetic_v<T>> read(T& value) {
    value = std::is_integral_v<T> ? T(std::stoll(read_text())) : T(std::stod(read_text()));
}

template <class T>
void read(std::vector<T>& list) {
    const bool is_list = take('[');
    if constexpr (std::is_same_v<T, char>) {
        if (!is_list) {
            const std::string row = read_text();
            return list.assign(row.begin(), row.end());
        }
    }
    for (; !take(']'); take(',')) {
        T element{};
        read(element);
        list.push_back(std::move(element));
    }
}

inline void write(const std::string& text) {
    fputc('"', output);
    for (unsigned char letter : text) {
        fprintf(output, letter < ' ' ? "\\u%04x" : letter == '"' || letter == '\\' ? "\\%c" : "%c", letter);
    }
    fputc('"', output);
}

inline void write(char letter) { write(std::string(1, letter)); }
inline void write(bool value) { fputs(value ? "true" : "false", output); }

template <class T>
std::enable_if_t<std::is_arithmetic_v<T>> write(T number) {
    if constexpr (std::is_integral_v<T>) {
        fputs(std::to_string(number).c_str(), output);
    } else {
        fprintf(output, __builtin_isfinite(number) ? "%.15g" : "\"%g\"", double(number));
    }
}

template <class T>
void write(const std::vector<T>& list) {
    fputc('[', output);
    for (std::size_t at = 0; at < list.size(); at++) {
        if (at > 0) fputc(',', output);
        write(list[at]);
    }
    fputc(']', output);
}

template <int Answer, class Signature>
struct Call;

template <int Answer, class... Parameters>
struct Call<Answer, void(Parameters...)> {
    template <class Function>
    static int run(Function function) {
        std::tuple<std::decay_t<Parameters>...> arguments;
        std::apply([](auto&... each) { (read(each), ...); }, arguments);
        set_output_aside();
        if constexpr (Answer >= 0) {
            std::apply(function, arguments);
            write(std::get<Answer>(arguments));
        } else if constexpr (std::is_void_v<decltype(std::apply(function, arguments))>) {
            std::apply(function, arguments);
            fputs("null", output);
        } else {
            write(std::apply(function, arguments));
        }
        fputc('\n', output);
        return 0;
    }
};

}  // namespace gridtide
