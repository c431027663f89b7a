/** Reports whether an element is on screen in a visible tab. Returns the call that stops it. */
export function watchVisibility(element: Element, report: (visible: boolean) => void): () => void {
  const page = element.ownerDocument;
  let onScreen = false;
  const update = (): void => report(onScreen && !page.hidden);
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)!.isIntersecting;
    update();
  });
  observer.observe(element);
  page.addEventListener('visibilitychange', update);
  return () => {
    observer.disconnect();
    page.removeEventListener('visibilitychange', update);
  };
}
