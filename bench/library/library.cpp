// The peer of Library.cajeta, on the C++ standard library and RapidJSON: OPERATION SIZE ROUNDS.
#include <arpa/inet.h>
#include <rapidjson/document.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <string>
#include <thread>
#include <unordered_map>
#include <unordered_set>
#include <vector>

using std::string;
using Matrix = std::vector<double>;

static int scattered(int i) { return int(int64_t(i) * 48271 % 2147483647 * 48271 % 2147483647); }

static string word(int i) { return "item-" + std::to_string(scattered(i)); }

static string text_of(int n) {
  string all;
  for (int i = 0; i < n; i++) all += word(i) + " ";
  return all;
}

static string json_of(int n) {
  string all;
  for (int i = 0; i < n; i++) {
    all += (i == 0 ? "[" : ",") + ("{\"id\":" + std::to_string(i)) + ",\"name\":\"" + word(i) +
           "\",\"at\":[1.5,true]}";
  }
  return all + "]";
}

static int64_t array_list(int n) {
  std::vector<int> list;
  for (int i = 0; i < n; i++) list.push_back(scattered(i));
  return std::accumulate(list.begin(), list.end(), int64_t(0));
}

static int64_t linked_list(int n) {
  std::list<int> list;
  for (int i = 0; i < n; i++) list.push_back(i);
  int64_t sum = 0;
  for (; !list.empty(); list.pop_front()) sum += list.front();
  return sum;
}

static int64_t hash_map(int n) {
  std::unordered_map<int, int> map;
  for (int i = 0; i < n; i++) map[scattered(i)] = i;
  int64_t sum = 0;
  for (int i = 0; i < n; i++) sum += map.extract(scattered(i)).mapped();
  return sum;
}

static int64_t string_set(int n) {
  std::unordered_set<string> set;
  for (int i = 0; i < n; i++) set.insert(word(i));
  int64_t found = 0;
  for (int i = 0; i < n; i++) found += set.count(word(2 * i));
  return found;
}

static int64_t tree(int n) {
  std::map<int, int> map;
  for (int i = 0; i < n; i++) map[scattered(i)] = i;
  int64_t sum = 0;
  for (int i = 0; i < n; i++) sum += map.at(scattered(i));
  return sum;
}

static int64_t priorities(int n) {
  std::priority_queue<int, std::vector<int>, std::greater<>> queue;
  for (int i = 0; i < n; i++) queue.push(scattered(i));
  int64_t sum = 0;
  for (int i = 0; i < n; i++, queue.pop()) sum += queue.top() ^ i;
  return sum;
}

static int64_t cache(int n) {
  std::list<std::pair<int, int>> recent;
  std::unordered_map<int, decltype(recent)::iterator> index;
  int64_t hits = 0;
  for (int i = 0; i < n; i++) {
    int key = scattered(i) % (n / 2);
    if (auto found = index.find(key); found != index.end()) {
      recent.splice(recent.begin(), recent, found->second);
      hits++;
      continue;
    }
    index[key] = recent.insert(recent.begin(), {key, i});
    if (recent.size() > size_t(n / 4)) {
      index.erase(recent.back().first);
      recent.pop_back();
    }
  }
  return hits;
}

static int64_t sort_integers(int n) {
  std::vector<int> numbers(n);
  for (int i = 0; i < n; i++) numbers[i] = scattered(i);
  std::sort(numbers.begin(), numbers.end());
  return numbers[n / 2];
}

static int64_t sort_strings(int n) {
  std::vector<string> words;
  for (int i = 0; i < n; i++) words.push_back(word(i));
  std::sort(words.begin(), words.end());
  return words[n / 2][8];
}

static int64_t split(const string &text) {
  int64_t sum = 0;
  for (size_t start = 0, end; (end = text.find(" ", start)) != string::npos; start = end + 1) {
    string part = text.substr(start, end - start);
    if (part.ends_with("7")) sum += part.size();
  }
  return sum;
}

static int64_t replace(const string &text) {
  string result;
  size_t start = 0;
  for (size_t end; (end = text.find("item", start)) != string::npos; start = end + 4) {
    result.append(text, start, end - start).append("entry");
  }
  return result.append(text, start).size();
}

static string upper_case(string text) {
  for (char &byte : text) byte = byte >= 'a' && byte <= 'z' ? byte - 32 : byte;
  return text;
}

struct TokenCounter : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TokenCounter> {
  int64_t count = 0;
  bool Default() { return ++count; }
};

static int64_t json_tokens(const string &json) {
  TokenCounter counter;
  rapidjson::StringStream input(json.c_str());
  rapidjson::Reader().Parse(input, counter);
  return counter.count;
}

static Matrix product(const Matrix &a, size_t n) {
  Matrix result(n * n);
  for (size_t row = 0; row < n; row++) {
    for (size_t k = 0; k < n; k++) {
      for (size_t i = 0; i < n; i++) result[row * n + i] += a[row * n + k] * a[k * n + i];
    }
  }
  return result;
}

template <class Operation>
static Matrix combined(const Matrix &a, const Matrix &b, Operation operation) {
  Matrix result(a.size());
  std::transform(a.begin(), a.end(), b.begin(), result.begin(), operation);
  return result;
}

static int64_t arithmetic(const Matrix &a) {
  Matrix result = combined(combined(a, a, std::multiplies()), a, std::plus());
  return int64_t(std::accumulate(result.begin(), result.end(), 0.0));
}

static int64_t exchange(int n, int rounds) {
  sockaddr_in address = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t length = sizeof address;
  int listener = socket(AF_INET, SOCK_STREAM, 0), stream = socket(AF_INET, SOCK_STREAM, 0);
  if (bind(listener, (sockaddr *)&address, length) || listen(listener, 1) ||
      getsockname(listener, (sockaddr *)&address, &length) ||
      connect(stream, (sockaddr *)&address, length)) {
    return -1;
  }
  std::jthread echo([=] {
    int peer = accept(listener, nullptr, nullptr);
    std::vector<char> buffer(n);
    for (ssize_t got; (got = read(peer, buffer.data(), n)) > 0;) send(peer, buffer.data(), got, 0);
  });
  std::vector<char> buffer(n);
  int64_t total = 0;
  for (int64_t round = 1; round <= rounds; round++) {
    send(stream, buffer.data(), n, 0);
    while (total < round * n) total += read(stream, buffer.data(), n);
  }
  close(stream);
  return total;
}

static int64_t run(const string &name, int n, int rounds) {
  if (name == "sockets") return exchange(n, rounds);
  bool is_on_text = name == "split" || name == "replace" || name == "upper-case";
  string text = is_on_text ? text_of(n) : name.starts_with("json") ? json_of(n) : "";
  Matrix a(name.starts_with("tensor") ? n * n : 0, 2.0);
  std::map<string, std::function<int64_t(int)>> operations = {
      {"array-list", array_list},
      {"linked-list", linked_list},
      {"hash-map", hash_map},
      {"string-set", string_set},
      {"tree", tree},
      {"heap", priorities},
      {"cache", cache},
      {"sort-integers", sort_integers},
      {"sort-strings", sort_strings},
      {"concatenate", [&](int) { return text_of(n).size(); }},
      {"split", [&](int) { return split(text); }},
      {"replace", [&](int) { return replace(text); }},
      {"upper-case", [&](int) { return upper_case(text)[n]; }},
      {"json-tokens", [&](int) { return json_tokens(text); }},
      {"json-tree", [&](int) { return rapidjson::Document().Parse(text.c_str()).Size(); }},
      {"tensor-arithmetic", [&](int) { return arithmetic(a); }},
      {"tensor-product", [&](int) { return product(a, n)[n]; }},
  };
  int64_t sum = 0;
  for (auto &operation = operations.at(name); rounds > 0; rounds--) sum += operation(n);
  return sum;
}

int main(int, char **arguments) {
  printf("%ld\n", run(arguments[1], std::stoi(arguments[2]), std::stoi(arguments[3])));
}
