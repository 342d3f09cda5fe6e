// What the browser tests do and measure inside the page. Browser.probe calls these by name.

const all = (selector) => [...document.querySelectorAll(selector)];
const keys = (selector) => all(selector).map((element) => element.dataset.key);
const height = (selector) => Math.min(...all(selector).map((element) => element.getBoundingClientRect().height));

function pace(milliseconds) {
  document.getElementById('pace').value = milliseconds;
  document.getElementById('pace').dispatchEvent(new Event('change'));
}

function settle() {
  const isSettled = () => ['yours', 'over'].includes(document.body.dataset.state);
  return isSettled() || new Promise((resolve) => {
    new MutationObserver(() => isSettled() && resolve(true)).observe(document.body, { attributes: true });
  });
}

/** Returns an element's middle, which nothing else may cover. A button is scrolled to. */
function reach(selector) {
  const element = document.querySelector(selector);
  if (element instanceof HTMLElement) element.scrollIntoView({ block: 'nearest' });
  const box = element.getBoundingClientRect();
  const middle = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  const found = document.elementFromPoint(middle.x, middle.y);
  if (!element.contains(found)) throw new Error(`${selector} is behind ${found?.outerHTML.slice(0, 200)}`);
  return middle;
}

function press(selector) {
  if (!document.querySelector(selector)) return false;
  reach(selector);
  document.querySelector(selector).dispatchEvent(new MouseEvent('click', { bubbles: true }));
  return settle();
}

const pressOnly = (selector) => document.querySelector(selector).click();

function cutOff(selector) {
  if (all(selector).length === 0) throw new Error(`there is no ${selector}`);
  return Promise.all(all(selector).map((element) => new Promise((resolve) => {
    new IntersectionObserver(([seen], observer) => {
      observer.disconnect();
      resolve(seen.isIntersecting && seen.intersectionRatio > 0.97 ? [] : [element.textContent]);
    }).observe(element);
  }))).then((found) => found.flat());
}

/** By the formula of WCAG 2. Text that is see-through counts as faint. */
function faintTexts() {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const luminance = (color) => {
    canvas.fillStyle = color;
    canvas.fillRect(0, 0, 1, 1);
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data]
      .map((byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const styles = (element) => (element ? [getComputedStyle(element), ...styles(element.parentElement)] : []);
  return all('body :not(svg, svg *, option)')
    .filter((element) => [...element.childNodes].some((node) => node.data?.trim()) && element.checkVisibility())
    .filter((element) => {
      const chain = styles(element);
      const ratio = luminance(chain[0].color)
        / luminance(chain.find((style) => style.backgroundColor !== 'rgba(0, 0, 0, 0)').backgroundColor);
      return Math.max(ratio, 1 / ratio) < 4.5 || chain.some((style) => style.opacity < 1);
    })
    .map((element) => element.textContent);
}

function watchRefusals() {
  const refusal = document.getElementById('refusal');
  window.refusals = '';
  new MutationObserver(() => { window.refusals += refusal.textContent; }).observe(refusal, { childList: true });
}

const refusalsSeen = () => window.refusals;
