// The site's only script. Without it, suggestions come with the results.
const input = document.querySelector('[list=suggestions]');

input.addEventListener('input', async () => {
  const text = input.value;
  const response = await fetch(`/suggest?${new URLSearchParams({ text })}`);
  const suggestions = response.ok ? await response.json() : [];
  if (text === input.value) input.list.replaceChildren(...suggestions.map((it) => new Option(it.text, it.text)));
});
